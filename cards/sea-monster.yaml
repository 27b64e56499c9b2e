name: Sea Monster
type: Creature - Serpent
cost: '{4}{U}{U}'
pt: 6/6
abilities:
- kind: rule
  rule: cant_attack
  condition:
    kind: not
    of:
      kind: exists
      of:
        kind: filter
        all: [Island]
        controller: defending_player
