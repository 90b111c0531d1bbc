version: "2"

run:
  build-tags: [dist, systems]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - forbidigo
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
    forbidigo:
      forbid:
        - pattern: ^(fmt\.(Print|Scan).*|rand\.(N|Int.*|Uint.*|Float.*|Perm|Shuffle|NormFloat64|ExpFloat64))$
          msg: the rules do no I/O, and roll only with a source handed in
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
            - "!${config-path}/internal/screen/ui/**"
            - "!${config-path}/e2e/bench/**"
          deny:
            - pkg: github.com/hajimehoshi/ebiten
              desc: only game, render, audio and internal/screen/ui may use the engine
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
            - math/rand/v2$ # for its types: forbidigo bars its own source
            - slices$
            - strconv$
            - strings$
            - unicode
            - github.com/rivo/uniseg
            - golang.org/x/text
            - lcr/internal/text/lang
            - lcr/internal/text/lenient
            - lcr/internal/rules
  exclusions:
    presets:
      - std-error-handling
    rules:
      - linters: [forbidigo]
        path-except: ^internal/rules/
      - linters: [forbidigo]
        path: _test\.go$

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
