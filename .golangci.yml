version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - gochecknoglobals
    - gochecknoinits
    - gocognit
    - gocritic
    - intrange
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    gocognit:
      min-complexity: 20
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        engine:
          files:
            - $all
            - "!${config-path}/game/**"
            - "!${config-path}/render/**"
            - "!${config-path}/audio/**"
            - "!${config-path}/internal/ui/**"
            - "!${config-path}/e2e/bench/**"
          deny:
            - pkg: github.com/hajimehoshi/ebiten
              desc: only game, render, audio and internal/ui may use the engine
        pure-rules:
          files:
            - ${config-path}/internal/rules/**
            - "!$test"
          list-mode: strict
          # No clock, I/O, concurrency or random source.
          allow:
            - cmp$
            - encoding/json$
            - errors$
            - fmt$
            - iter$
            - maps$
            - math$
            - math/bits$
            - slices$
            - strconv$
            - strings$
            - unicode
            - github.com/rivo/uniseg
            - golang.org/x/text
            - lcr/internal/rules
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
