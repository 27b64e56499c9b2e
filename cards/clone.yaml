name: Clone
type: Creature - Shapeshifter
cost: '{3}{U}'
pt: 0/0
abilities:
- kind: enters
  copy:
    kind: become_copy
    of:
      kind: choose
      of:
        kind: filter
        all: [Creature]
  optional: true
