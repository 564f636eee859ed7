package lobby

import "boneyard/internal/fault"

// Why a session ends, or can't begin.
var (
	ErrShutdown   = fault.New("shutdown", "the server is shutting down; your games are saved")
	ErrKicked     = fault.New("kicked", "an admin has disconnected you")
	ErrBanned     = fault.New("banned", "this account is banned")
	ErrNoSignUp   = fault.New("no-sign-up", "too many new accounts from your address; try again later")
	ErrDeleted    = fault.New("deleted", "the account is deleted")
	ErrKeyRemoved = fault.New("key-removed", "this key has been removed from the account")
	ErrLinked     = fault.New("linked", "this key now belongs to {1}; connect again")
)

// Failures of the server.
var (
	ErrNotSaved = fault.New("not-saved", "the server could not save that, so nothing has changed; try again")
	ErrSetAside = fault.New("set-aside", "game {1} can't be replayed, and has been set aside")
	ErrBroken   = fault.New("table-broken", "this table has failed; the game is saved as of its last move")
)

// Refusals of a request to play.
var (
	ErrFull         = fault.New("tables-full", "all {1} tables are in use; try again later")
	ErrTooManyGames = fault.New("too-many-games", "you are at the limit of unfinished games ({1}); finish or resign one")
	ErrOneOpponent  = fault.New("one-opponent", "choose one of a level, a quick match, a table code and a challenge")
	ErrSolo         = fault.New("solo", "{1} is for one player")
	ErrNeedsPeople  = fault.New("clock-needs-people", "clocks are for games between people")
	ErrClock        = fault.New("bad-clock", "the clocks are {1}")
	ErrCode         = fault.New("bad-code", "a table code is 1 to 32 Latin letters, digits, hyphens or underscores")
	ErrNoOffer      = fault.New("no-offer", "that table is not open")
	ErrOtherGame    = fault.New("other-game", "table {1} is for {2}")
	ErrOffline      = fault.New("offline", "{1} is not online")
	ErrYourself     = fault.New("yourself", "that is you")
	ErrUnavailable  = fault.New("unavailable", "you can't play against {1}")
	ErrAborted      = fault.New("aborted", "you have left several games before they began; you can meet a stranger again in {1} s")
	ErrBot          = fault.New("bot", "programs don't play quick matches; challenge someone, or listen with accept")
	ErrChallenged   = fault.New("challenged", "that challenge is already waiting for {1}")
	ErrSlowDown     = fault.New("slow-down", "not so fast; wait a few seconds")
)

// Refusals at a table.
var (
	ErrNoGame       = fault.New("no-game", "there is no such game")
	ErrNoResume     = fault.New("no-resume", "you have no unfinished game")
	ErrNoShow       = fault.New("no-show", "there is no game to watch yet")
	ErrSpectator    = fault.New("spectator", "you are only watching")
	ErrNotYourTurn  = fault.New("not-your-turn", "it is not your turn")
	ErrNoHelp       = fault.New("no-help", "games between people have no hints and no take-backs")
	ErrNoTakeBack   = fault.New("no-take-back", "you can ask to take a move back only in an unrated game outside a tournament")
	ErrNoUndo       = fault.New("no-undo", "there is no move to take back")
	ErrNoHint       = fault.New("no-hint", "no solution is known from here")
	ErrNoClaim      = fault.New("no-claim", "you can claim the game only when your opponent has been away for {1} s")
	errMoveFirst    = fault.New("move-first", "that time runs on their turn, so move first")
	ErrStale        = fault.New("stale", "the position has changed since you chose that move")
	ErrLeft         = fault.New("left-table", "you have left this table")
	ErrLongGame     = fault.New("long-game", "a round is limited to {1} moves")
	ErrSpoiler      = fault.New("spoiler", "that is today's deal; finish your own first, or wait until tomorrow")
	ErrAskedAlready = fault.New("asked-already", "your opponent has said no")
	ErrNoRematch    = fault.New("no-rematch", "a tournament finds your next game for you")
	ErrNoLine       = fault.New("no-line", "that line of chat is gone")
	ErrNotOver      = fault.New("not-over", "the game is not over yet")
	ErrGone         = fault.New("gone", "your opponent has left")
	ErrLongChat     = fault.New("long-chat", "a line of chat is limited to {1} characters")
)

// Refusals that concern accounts.
var (
	ErrGuest     = fault.New("guest", "guests can't do that; make a key with ssh-keygen and connect again")
	ErrNoPlayer  = fault.New("no-player", "there is no player {1}")
	ErrName      = fault.New("bad-name", "a name is 1 to 16 letters, digits, dots, hyphens or underscores")
	ErrNameTaken = fault.New("name-taken", "the name {1} is taken")
	ErrLinkCode  = fault.New("bad-link-code", "that code is wrong, used or too old")
	ErrLinkLoses = fault.New("link-loses", "this key's own account, {1}, has games, and linking would delete it")
	ErrNoKey     = fault.New("no-key", "the account has no such key")
	ErrLastKey   = fault.New("last-key", "that is the account's only key")
	ErrListFull  = fault.New("list-full", "that list is full ({1})")
	ErrNoCaller  = fault.New("no-caller", "this server sends no notifications; inbox --wait can feed your own")
	ErrNoReport  = fault.New("no-report", "there is no such report")
	ErrNotAdmin  = fault.New("not-admin", "only admins can do that")
)

// Why a name is refused. Each comes with ErrName or ErrNameTaken.
var (
	errNameAlike    = fault.New("name-alike", "it looks like {1}")
	errNameReserved = fault.New("name-reserved", "it would pass for a guest, the computer or an admin")
	errNameMarks    = fault.New("name-marks", "a letter may have up to {1} accents, all different")
)

// Refusals that concern tournaments.
var (
	ErrFormat          = fault.New("bad-format", "the formats are round-robin and arena")
	ErrTarget          = fault.New("bad-target", "a match is played to between 1 and {1} points")
	ErrLength          = fault.New("bad-length", "an arena lasts from 1 to {1} minutes")
	ErrLiveClock       = fault.New("live-clock", "a tournament needs a live clock, such as 5+3")
	ErrLongTitle       = fault.New("long-title", "a tournament's name is limited to {1} characters")
	ErrZone            = fault.New("bad-zone", "a time zone is a name such as Europe/Kyiv, or UTC")
	ErrWeekly          = fault.New("weekly-needs-time", "a weekly tournament needs a time to start at")
	ErrWhen            = fault.New("bad-start", "a tournament starts between now and a year from now")
	ErrManyTournaments = fault.New("many-tournaments", "you have {1} tournaments open; finish or cancel one")
	ErrNoTournament    = fault.New("no-tournament", "there is no tournament {1}")
	ErrTournamentOver  = fault.New("tournament-over", "that tournament is over")
	ErrTournamentFull  = fault.New("tournament-full", "that tournament is full ({1} players)")
	ErrTooLate         = fault.New("too-late", "it is too late to join that tournament; you can watch it")
	ErrNotEntered      = fault.New("not-entered", "you are not in that tournament")
	ErrNotMaker        = fault.New("not-maker", "only the tournament's maker or an admin can do that")
	ErrTooFew          = fault.New("too-few", "a round robin needs at least two players")
)
