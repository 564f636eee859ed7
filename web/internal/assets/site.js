// The server draws every page. This script sends it what the person does, and makes the document match what comes
// back. It knows no game. The messages are described in web/internal/frame.
'use strict'

const $ = id => document.getElementById(id)
const body = document.body, words = body.dataset

// ---- Drawing

// morph changes an element's children to match another's. It keeps the nodes that it can, so that the focus, typed
// text and open dialogs survive. Elements with an id are matched by it, and others by their order.
function morph(old, fresh) {
  let at = old.firstChild
  for (const want of [...fresh.childNodes]) {
    while (at?.id && at.id !== want.id && ![...fresh.children].some(el => el.id === at.id)) at = discard(at)
    const twin = want.id ? [...old.children].find(el => el.id === want.id) : !at?.id && at
    if (!twin || twin.nodeName !== want.nodeName) {
      if (twin && twin === at) at = discard(at)
      old.insertBefore(want.cloneNode(true), at)
      continue
    }
    while (at && at !== twin) at = discard(at)
    if (!at) old.append(twin)
    at = twin.nextSibling
    if (twin.isEqualNode(want)) continue
    if (twin.nodeType !== Node.ELEMENT_NODE) {
      twin.data = want.data
      continue
    }
    for (const { name } of [...twin.attributes]) if (name !== 'open' && !want.hasAttribute(name)) twin.removeAttribute(name)
    for (const { name, value } of want.attributes) if (name !== 'open' && twin.getAttribute(name) !== value) twin.setAttribute(name, value)
    morph(twin, want)
  }
  while (at) at = discard(at)
}

function discard(node) {
  const next = node.nextSibling
  node.remove()
  return next
}

function draw(region, html) {
  const focused = region.contains(document.activeElement) && document.activeElement
  const pick = focused && focused.dataset.pick, group = focused && focused.closest('[data-group]')
  const logs = [...region.querySelectorAll('[data-latest]')].filter(el => el.scrollHeight - el.scrollTop - el.clientHeight < 30)
  const revision = () => region.querySelector('[data-revision]')?.dataset.revision, before = revision()
  const fresh = document.createElement('template')
  fresh.innerHTML = html
  morph(region, fresh.content)
  for (const log of logs) log.scrollTop = log.scrollHeight
  for (const list of region.querySelectorAll('[data-centre]')) centre(list)
  if (revision() !== before) followPlay()
  const address = region.querySelector('[data-address]')?.dataset.address
  if (address && revision() !== before) history.replaceState(null, '', address)
  if (pick) {
    const rest = (group?.isConnected ? group : region).querySelector('[data-pick]:not([tabindex="-1"])')
    focus(region.querySelector(`[data-pick="${CSS.escape(pick)}"]`) ?? rest ?? $('status'), true)
  } else if (focused && !focused.isConnected) {
    focus($('status') ?? $('main'), true)
  }
  if (region === $('main')) drawnAt = performance.now()
  tick()
}

// followPlay brings the last move into sight, on a board that is longer than the screen.
function followPlay() { document.querySelector('[data-follow]')?.scrollIntoView({ block: 'nearest' }) }

// centre scrolls a list, and nothing around it, to its current item.
function centre(list) {
  const item = list.querySelector('[aria-current]')
  if (item) list.scrollTop = item.offsetTop - list.clientHeight / 2
}

let drawnAt = performance.now()

// tick runs the clock that has data-left. It starts data-wait after the drawing; both are milliseconds.
function tick() {
  for (const clock of document.querySelectorAll('[data-left]')) {
    const spent = Math.max(0, performance.now() - drawnAt - clock.dataset.wait)
    const seconds = Math.ceil(Math.max(0, clock.dataset.left - spent) / 1000)
    const face = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
    if (clock.textContent !== face) clock.textContent = face
    clock.classList.toggle('low', seconds <= 20)
  }
}
setInterval(tick, 200)

let noticeTimer

function notify({ text, tone, link }) {
  const note = document.createElement(link ? 'a' : 'p')
  if (link) note.href = link
  note.className = `notice ${tone}`
  note.textContent = text
  if (tone === 'quiet') note.ariaHidden = true
  $('notices').replaceChildren(note)
  clearTimeout(noticeTimer)
  noticeTimer = setTimeout(() => note.remove(), link || tone === 'loud' ? 30000 : 4000 + 50 * text.length)
}

// Notifications need the browser's permission, which is asked for only on a tap, and the person's wish.
function showCalls() {
  const permission = window.Notification?.permission ?? 'denied'
  let wanted = false
  try { wanted = localStorage.calls === 'on' } catch { /* storage is turned off */ }
  words.calls = permission === 'denied' ? 'denied' : permission === 'granted' && wanted ? 'allowed' : 'unasked'
}

async function setCalls(wish) {
  if (wish === 'on') await Notification.requestPermission()
  try { localStorage.calls = wish } catch { /* storage is turned off */ }
  showCalls()
  focus([...document.querySelectorAll('button[data-calls]')].find(el => el.offsetParent))
}

function call({ text, link }) {
  showCalls()
  if (words.calls !== 'allowed' || document.hasFocus()) return
  try {
    new Notification('Boneyard', { body: text, tag: link, renotify: true }).onclick = () => {
      window.focus()
      if (location.pathname !== link) location.assign(link)
    }
  } catch { /* a phone's browser allows none from a page */ }
}

function announce(lines) {
  const line = document.createElement('p')
  line.textContent = lines.join(' ')
  $('spoken').append(line)
  while ($('spoken').children.length > 5) $('spoken').firstChild.remove()
}

// ---- The socket

let socket, online = false, ended = false, leaving = false, failures = 0, retry, watchdog, beat = 30000
let state = words.state, lastID = 0
// unanswered is what the server has yet to acknowledge. It is sent again after reconnecting, even across a reload.
let unanswered = []
const page = location.pathname + location.search

function remember() {
  try {
    const kept = unanswered.filter(m => m.do === 'pick')
    if (kept.length) sessionStorage[page] = JSON.stringify({ state, kept })
    else delete sessionStorage[page]
  } catch { /* storage is turned off */ }
}

function recall() {
  try {
    const saved = JSON.parse(sessionStorage[page])
    state = saved.state
    unanswered = saved.kept.map(m => ({ ...m, id: ++lastID }))
  } catch { /* nothing was kept */ }
}

function connect() {
  if (!('socket' in words) || ended || socket) return
  clearTimeout(retry)
  socket = new WebSocket(`${location.origin.replace('http', 'ws')}/ws?${new URLSearchParams({ page, state })}`)
  socket.onclose = () => {
    if (!online) ask()
    lost()
  }
  socket.onmessage = event => receive(JSON.parse(event.data))
  expect(10000)
}

function hangUp() {
  clearTimeout(watchdog)
  clearTimeout(retry)
  if (socket) {
    socket.onclose = socket.onmessage = null
    socket.close()
  }
  socket = null
  online = false
  delete words.live
  unanswered = unanswered.filter(m => m.do && !m.form)
}

function lost() {
  hangUp()
  if (ended) return
  if (failures > 0 || !navigator.onLine) $('offline').hidden = false
  retry = setTimeout(connect, Math.min(4000, 200 * 2 ** failures++) * (0.5 + Math.random() / 2))
}

// ask finds out whether the page itself is refused, which a failed socket does not tell. If so, a reload shows why.
async function ask() {
  const answer = await fetch(page, { method: 'HEAD' }).catch(() => null)
  if ([403, 404].includes(answer?.status)) follow({ reload: true })
}

// expect gives up on a connection that stays silent, as one does after a phone has slept.
function expect(within) {
  clearTimeout(watchdog)
  watchdog = setTimeout(lost, within)
}

function receive(update) {
  if (!online) {
    online = true
    failures = 0
    $('offline').hidden = true
    for (const m of unanswered) transmit(m)
  }
  if (update.ack) {
    const answered = unanswered.find(m => m.id === update.ack)
    if (answered?.form && !update.refused && answered.form.elements.value.value === answered.value) answered.form.reset()
    unanswered = unanswered.filter(m => m.id > update.ack)
  }
  beat = update.beat ?? beat
  state = update.state ?? state
  remember()
  expect(unanswered.length ? 10000 : 2 * beat + 2000)
  if (update.title) document.title = update.title
  if (update.main) draw($('main'), update.main)
  if ('banners' in update) draw($('banners'), update.banners)
  if (update.say) announce(update.say)
  if (update.notice) notify(update.notice)
  if (update.call) call(update.call)
  words.live = unanswered.length ? 'busy' : 'idle'
  if (update.rest) hangUp()
  if (update.end) {
    ended = true
    hangUp()
    $('ended').firstElementChild.textContent = update.end
    $('ended').hidden = false
  }
  follow(update)
}

function follow({ go, visit, reload }) {
  if (leaving || !go && !visit && !reload) return
  leaving = true
  delete words.live
  if (go) location.replace(go)
  else if (visit) location.assign(visit)
  else location.reload()
}

function transmit({ form, ...message }) { socket.send(JSON.stringify(message)) }

function send(what, value, from) {
  const message = { id: ++lastID, do: what, value, revision: +(from?.closest('[data-revision]')?.dataset.revision ?? 0) }
  if (from instanceof HTMLFormElement) message.form = from
  // Offline, a tap shows no preview, so only one is kept. More could add up to a move that nobody chose.
  if (!online && (message.form || unanswered.length)) return
  unanswered.push(message)
  remember()
  if (!online) return
  words.live = 'busy'
  transmit(message)
  expect(what ? 10000 : 2000)
}

addEventListener('offline', () => socket && lost())
for (const sign of ['online', 'pointerdown', 'keydown']) addEventListener(sign, connect)
addEventListener('pagehide', hangUp)
addEventListener('pageshow', () => {
  leaving = false
  connect()
})
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) online ? send('', '') : connect()
})

// ---- Taps, keys and forms

document.addEventListener('click', ({ target }) => {
  if (target instanceof HTMLDialogElement || target.closest('#notices')) target.close ? target.close() : target.remove()
  const el = target.closest('button')
  if (!el || el.closest('[aria-disabled]')) return
  const data = el.dataset
  if (data.pick) send('pick', data.pick, el)
  if (data.do) send(data.do, el.value, el)
  if (data.do || data.dialog || 'close' in data) el.closest('dialog')?.close()
  if (data.dialog) $(data.dialog).showModal()
  if (data.calls) setCalls(data.calls)
  if (data.copy) copy($(data.copy))
  if (data.share) navigator.share ? navigator.share({ text: $(data.share).innerText }).catch(() => {}) : copy($(data.share))
})

async function copy(el) {
  getSelection().selectAllChildren(el)
  try {
    // The clipboard is there only on https and on localhost.
    if (navigator.clipboard) await navigator.clipboard.writeText(el.innerText)
    else if (!document.execCommand('copy')) return
    notify({ text: words.copied, tone: 'good' })
  } catch { /* the text is selected, for the person to copy */ }
}

document.addEventListener('submit', async event => {
  const form = event.target
  if (!form.dataset.do && form.method !== 'post') return
  event.preventDefault()
  if (form.dataset.do) return send(form.dataset.do, form.elements.value.value, form)
  if (form.ariaBusy) return
  const fields = new URLSearchParams(new FormData(form, event.submitter))
  const action = event.submitter?.getAttribute('formaction') ?? form.getAttribute('action')
  form.ariaBusy = leaving = true
  try {
    const answer = await (await fetch(action, { method: 'POST', body: fields, headers: { Accept: 'application/json' } })).json()
    if (answer.go) {
      delete words.live
      return answer.go === page ? location.reload() : location.assign(answer.go)
    }
    form.closest('dialog')?.close()
    notify(answer.notice)
  } catch {
    notify({ text: words.unsent, tone: 'bad' })
  } finally {
    form.ariaBusy = null
  }
  leaving = false
})

// focus moves to a pick, and makes it its group's one stop for Tab.
function focus(el, preventScroll) {
  if (!el) return
  for (const other of el.closest('[data-group]')?.querySelectorAll('[data-pick]') ?? []) other.tabIndex = other === el ? 0 : -1
  if (el !== document.activeElement) el.focus({ preventScroll })
}

// nearest finds the next pick of a group in a direction. It goes by the screen, since boards reflow.
function nearest(from, [dirX, dirY]) {
  const middle = el => { const r = el.getBoundingClientRect(); return [r.x + r.width / 2, r.y + r.height / 2] }
  const [x, y] = middle(from)
  let best, least = Infinity
  for (const el of from.closest('[data-group]')?.querySelectorAll('[data-pick]') ?? []) {
    const [toX, toY] = middle(el), dx = toX - x, dy = toY - y
    const along = dx * dirX + dy * dirY, cost = along + 4 * (Math.abs(dx * dirY) + Math.abs(dy * dirX))
    if (along > 8 && cost < least) [best, least] = [el, cost]
  }
  return best
}

const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }

document.addEventListener('keydown', event => {
  const { key, target } = event
  if (event.altKey || event.ctrlKey || event.metaKey || target.closest('input, select, dialog')) return
  const shortcut = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`)
  if (shortcut) shortcut.click()
  else if (target.dataset.pick && arrows[key]) focus(nearest(target, arrows[key]))
  else if (key === 'Escape' && $('board')) send('pick', 'cancel', $('board'))
  else return
  event.preventDefault()
})

// The server shows times in this zone.
document.cookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; max-age=34560000; samesite=lax`
showCalls()
followPlay()
recall()
connect()
