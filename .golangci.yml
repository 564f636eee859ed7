version: "2"

run:
  tests: true

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - exptostd
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - intrange
    - makezero
    - mirror
    - misspell
    - modernize
    - nilnesserr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - sloglint
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    # Imports run one way: cmd → sshd, web → command → tui → viewer → lobby → engine, db → games → internal.
    # Each rule lists the project's packages that a layer may import; cmd may import any. Those that have games$ and
    # games/all know no particular game. Tests may reach further, to set a scene.
    depguard:
      rules:
        internal:
          files: ["${base-path}/internal/**", "!$test"]
          list-mode: lax
          allow: [boneyard/internal/]
          deny: &upward
            - {pkg: boneyard/, desc: "imports run one way; see docs/architecture.md"}
        games:
          files: ["${base-path}/games/**", "!$test"]
          list-mode: strict
          allow: [$gostd, boneyard/games, boneyard/internal/fault]
        engine:
          files: ["${base-path}/engine/**", "!$test"]
          list-mode: lax
          allow: [boneyard/engine, boneyard/games, boneyard/internal/fault]
          deny: *upward
        db:
          files: ["${base-path}/db/**", "!$test"]
          list-mode: lax
          allow: [boneyard/db, boneyard/games$, boneyard/games/all, boneyard/internal/fault]
          deny: *upward
        lobby:
          files: ["${base-path}/lobby/**", "!$test"]
          list-mode: lax
          allow: [boneyard/lobby, boneyard/db, boneyard/engine, boneyard/games$, boneyard/games/all, boneyard/internal/fault]
          deny: &headless
            - {pkg: boneyard/, desc: "imports run one way; see docs/architecture.md"}
            - {pkg: charm.land/, desc: this layer knows no terminal}
        viewer:
          files: ["${base-path}/viewer/**", "!$test"]
          list-mode: lax
          allow: [boneyard/viewer, boneyard/lobby, boneyard/db, boneyard/engine, boneyard/games$, boneyard/games/all, boneyard/internal/fault, boneyard/internal/locale]
          deny: *headless
        tui:
          files: ["${base-path}/tui/**", "!$test"]
          list-mode: lax
          allow: [boneyard/tui, boneyard/viewer, boneyard/lobby, boneyard/db, boneyard/engine, boneyard/games, boneyard/internal/fault, boneyard/internal/locale]
          deny: *upward
        command:
          files: ["${base-path}/command/**", "!$test"]
          list-mode: lax
          allow: [boneyard/command, boneyard/tui$, boneyard/viewer, boneyard/lobby, boneyard/db, boneyard/engine, boneyard/games$, boneyard/games/all, boneyard/internal/fault, boneyard/internal/locale]
          deny: *upward
        gate:
          files: ["${base-path}/gate/**", "!$test"]
          list-mode: lax
          allow: [boneyard/gate, boneyard/internal/fault]
          deny: *headless
        sshd:
          files: ["${base-path}/sshd/**", "!$test"]
          list-mode: lax
          allow: [boneyard/sshd, boneyard/gate, boneyard/command, boneyard/tui, boneyard/viewer, boneyard/lobby, boneyard/db, boneyard/engine, boneyard/games$, boneyard/games/all, boneyard/internal/fault, boneyard/internal/locale]
          deny: *upward
        web:
          files: ["${base-path}/web/**", "!$test"]
          list-mode: lax
          allow: [boneyard/web, boneyard/viewer, boneyard/lobby, boneyard/db, boneyard/engine, boneyard/games, boneyard/internal/fault, boneyard/internal/locale]
          deny: *headless
    gocognit:
      min-complexity: 40
    misspell:
      mode: restricted
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [boneyard]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
