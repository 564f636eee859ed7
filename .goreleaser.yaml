# `goreleaser release --snapshot --clean` builds every archive and package into dist/.
version: 2
project_name: boneyard

before:
  hooks:
    - sh packaging/completions.sh
    - sh packaging/changelog.sh {{ .Version }}

builds:
  - main: ./cmd/boneyard
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README.md, docs/*, completions/*]

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    maintainer: Boneyard <boneyard@example.org> # a reserved address, since the project has none
    section: net
    priority: optional
    dependencies: [passwd]
    deb:
      lintian_overrides:
        - statically-linked-binary # as Go builds it without cgo
    license: MIT
    description: |-
      domino games over SSH
      A server that people ssh into to play Krot, Domineering, Zen and Guo Wu Guan,
      against the computer and against each other, with solvers for all three.
    contents:
      - src: packaging/boneyard.service
        dst: /usr/lib/systemd/system/boneyard.service
      - src: packaging/boneyard.env
        dst: /etc/default/boneyard
        type: config|noreplace
      - src: completions/boneyard.bash
        dst: /usr/share/bash-completion/completions/boneyard
      - src: completions/boneyard.zsh
        dst: /usr/share/zsh/vendor-completions/_boneyard
      - src: completions/boneyard.fish
        dst: /usr/share/fish/vendor_completions.d/boneyard.fish
      - src: LICENSE
        dst: /usr/share/doc/boneyard/copyright
      - src: packaging/changelog.gz
        dst: /usr/share/doc/boneyard/changelog.gz
      - src: docs/*.md
        dst: /usr/share/doc/boneyard/
    scripts:
      postinstall: packaging/postinst
      preremove: packaging/prerm
      postremove: packaging/postrm

checksum:
  name_template: checksums.txt

snapshot:
  version_template: "{{ incpatch .Version }}-snapshot.{{ .ShortCommit }}"

# The files in dist/ are the release. Nothing is uploaded.
release:
  disable: true
