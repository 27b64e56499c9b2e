name: Quicksilver Gargantuan
type: Creature - Shapeshifter
cost: '{5}{U}{U}'
pt: 7/7
abilities:
- kind: enters
  copy:
    kind: become_copy
    of:
      kind: choose
      of:
        kind: filter
        all: [Creature]
    exceptions:
    - {kind: set_size, power: 7, toughness: 7}
  optional: true
