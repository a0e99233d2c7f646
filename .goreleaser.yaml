# Archives for every platform: goreleaser release --snapshot --clean
version: 2
project_name: warren

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files: [README.md, CHANGELOG.md, docs, samples/strategies]

changelog:
  disable: true
