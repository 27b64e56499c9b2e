name: Phyrexian Metamorph
type: Artifact Creature - Phyrexian Shapeshifter
cost: '{3}{U/P}'
pt: 0/0
abilities:
- kind: enters
  copy:
    kind: become_copy
    of:
      kind: choose
      of:
        kind: filter
        any: [Artifact, Creature]
    exceptions:
    - kind: add_types
      types: [Artifact]
  optional: true
