name: Spirit of the Labyrinth
type: Enchantment Creature - Spirit
cost: '{1}{W}'
pt: 3/1
abilities:
- kind: rule
  rule: cant_draw
  what: players
  condition:
    kind: compare
    left:
      kind: tally
      'on': {event: draws, player: affected}
    relation: '>='
    right: 1
