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
    # Imports run one way: cmd → sshd → command → tui → lobby → engine, db → games.
    # Each rule lists the project's packages that a layer may import. Tests may reach further, to set a scene.
    depguard:
      rules:
        games:
          files: ["${base-path}/games/**", "!$test"]
          list-mode: strict
          allow: [$gostd, boneyard/games, boneyard/internal/fault]
        engine:
          files: ["${base-path}/engine/**", "!$test"]
          list-mode: lax
          allow: [boneyard/engine, boneyard/games, boneyard/internal/fault]
          deny: &upward
            - {pkg: boneyard/, desc: "imports run one way; see docs/architecture.md"}
        db:
          files: ["${base-path}/db/**", "!$test"]
          list-mode: lax
          allow: [boneyard/db, boneyard/games, boneyard/internal/fault]
          deny: *upward
        lobby:
          files: ["${base-path}/lobby/**", "!$test"]
          list-mode: lax
          allow: [boneyard/lobby, boneyard/db, boneyard/engine, boneyard/games$, boneyard/games/all, boneyard/internal/fault]
          deny:
            - {pkg: boneyard/, desc: "the lobby knows no game's rules, and nothing above it"}
            - {pkg: charm.land/, desc: the lobby knows no terminal}
        tui:
          files: ["${base-path}/tui/**", "!$test"]
          list-mode: lax
          allow: [boneyard/tui, boneyard/lobby, boneyard/db, boneyard/engine, boneyard/games, boneyard/internal/fault, boneyard/internal/locale]
          deny: *upward
        command:
          files: ["${base-path}/command/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: boneyard/sshd, desc: the commands know no transport}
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
