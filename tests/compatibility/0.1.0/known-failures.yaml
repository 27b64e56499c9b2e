# Known failures. `mtg-conformance run --update-known-failures` rewrites this file,
# and keeps comments and each entry's `note`, `rule` and `fault`.
format: 1
engine:
  name: toy
  version: '0.1'
  editions: [2026]
cases:
  false-on-purpose:
    fail: [2026]
    file: cases.yaml
    seen: 'the final expectation: objects.Grizzly Bears.pt: expected 9/9, got 2/2'
    rule: '208.1'
    fault: card
    note: Written by hand.
  # So is this.
  shock:
    unsupported: [2026]
    file: cases.yaml
    seen: the engine lacks the features cast, pass
    note: ''
