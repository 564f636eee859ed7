package ops

import (
	"fmt"
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"boneyard/cmd/internal/ntfy"
	"boneyard/db"
	"boneyard/engine"
	"boneyard/lobby"
	"boneyard/sshd"
)

// healthPatience is how long the lobby and the store may take to answer the health check.
const healthPatience = 5 * time.Second

// monitor reports on a running server. It is a Prometheus collector.
type monitor struct {
	server *sshd.Server
	web    website
	lobby  *lobby.Lobby
	pool   *engine.Pool
	store  *db.Store
	caller *ntfy.Caller
}

func (m monitor) handler(profiling bool) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(m, collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		collectors.NewGoCollector(collectors.WithGoCollectorRuntimeMetrics(collectors.MetricsGC)))
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	mux.Handle("GET /healthz", http.TimeoutHandler(http.HandlerFunc(m.health), healthPatience, "stuck\n"))
	if profiling {
		mux.HandleFunc("GET /debug/pprof/", pprof.Index)
		mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
		mux.HandleFunc("GET /debug/pprof/trace", pprof.Trace)
	}
	return mux
}

// health goes the way of a move: through the lobby's lock, and to a disk that has room.
func (m monitor) health(w http.ResponseWriter, _ *http.Request) {
	m.lobby.Stats()
	if err := m.store.Probe(); err != nil {
		http.Error(w, "the store can't be written: "+err.Error(), http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

// Describe sends nothing, which tells Prometheus that Collect decides what there is.
func (m monitor) Describe(chan<- *prometheus.Desc) {}

// Collect sends the present value of every metric.
func (m monitor) Collect(metrics chan<- prometheus.Metric) {
	send := func(kind prometheus.ValueType, name, help string, value int, labels prometheus.Labels) {
		metrics <- prometheus.MustNewConstMetric(prometheus.NewDesc("boneyard_"+name, help, nil, labels), kind, float64(value))
	}
	gauge := func(name, help string, value int) { send(prometheus.GaugeValue, name, help, value, nil) }
	counter := func(name, help string, value int) { send(prometheus.CounterValue, name+"_total", help, value, nil) }
	refusals := func(name string, counts map[string]int) {
		for limit, n := range counts {
			send(prometheus.CounterValue, name+"_total", "Clients refused or dropped, by the limit that they hit.", n, prometheus.Labels{"limit": limit})
		}
	}

	server, club := m.server.Stats(), m.lobby.Stats()
	running, waiting := m.pool.Load()
	gauge("connections", "Open connections, with those still in their handshake.", server.Connections)
	gauge("sessions", "Running commands and TUIs.", server.Sessions)
	gauge("players", "Players who are online.", club.Players)
	gauge("tables", "Tables in use.", club.Tables)
	gauge("offers", "Tables that wait for a second player.", club.Offers)
	gauge("games_set_aside", "Games that have been found not to replay.", club.SetAside)
	gauge("engine_running", "Searches under way.", running)
	gauge("engine_waiting", "Searches that wait for a worker.", waiting)
	counter("accepted", "Connections let in.", server.Accepted)
	counter("moves", "Moves made.", int(club.Moves))
	counter("games_finished", "Games that have ended.", int(club.Finished))
	counter("session_panics", "Sessions ended by a panic.", server.Panics)
	refusals("refusals", server.Refusals)

	calls := m.caller.Stats()
	gauge("ntfy_queued", "Notifications that wait to be sent.", calls.Queued)
	counter("ntfy_sent", "Notifications that the ntfy server has accepted.", calls.Sent)
	counter("ntfy_dropped", "Notifications that were given up.", calls.Dropped)

	front, site := m.web.server.Stats(), m.web.stats()
	gauge("web_connections", "Open connections of browsers and proxies, with the WebSockets.", front.Connections)
	gauge("web_sockets", "Open WebSockets.", site.Sockets)
	gauge("web_browsers", "Browsers that are in the lobby.", site.Browsers)
	counter("web_requests", "Web requests, with those that were refused.", front.Requests)
	counter("web_panics", "Web requests ended by a panic.", front.Panics)
	front.Refusals["site"] = int(site.Refused)
	refusals("web_refusals", front.Refusals)
}
