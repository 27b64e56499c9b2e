name: Lost Order of Jarkeld
type: Creature - Human Knight
cost: '{2}{W}{W}'
pt: 1+*/1+*
abilities:
- kind: enters
  effects:
  - {kind: decide, what: opponent}
- kind: continuous
  defining: true
  changes:
  - kind: set_size
    power:
      kind: sum
      of:
      - 1
      - kind: count
        of: {kind: filter, all: [Creature], controller: chosen_player}
    toughness:
      kind: sum
      of:
      - 1
      - kind: count
        of: {kind: filter, all: [Creature], controller: chosen_player}
