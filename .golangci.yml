version: "2"
run:
  build-tags: [browser, aws, node]
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - exhaustive
    - gocritic
    - misspell
    - modernize
    - nilnesserr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        - (*github.com/jackc/pgx/v5.Conn).Close
    exhaustive:
      default-signifies-exhaustive: true
    staticcheck:
      dot-import-whitelist: [github.com/dibs-dispatch/dibs/test/harness]
  exclusions:
    presets: [std-error-handling]
    rules:
      # Scenarios read as prose with the harness dot-imported.
      - {path: _test\.go, linters: [revive], text: dot-imports}
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/dibs-dispatch/dibs]
