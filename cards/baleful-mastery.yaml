name: Baleful Mastery
type: Instant
cost: '{3}{B}'
abilities:
- kind: casting
  alternative: {mana: '{1}{B}'}
- kind: spell
  effects:
  - kind: if
    condition: {kind: paid, cost: alternative}
    effects:
    - {kind: decide, what: opponent}
    - {kind: draw, who: chosen_player}
  - kind: move
    what: {kind: target}
    to: exile
  targets:
  - fits:
      kind: filter
      any: [Creature, Planeswalker]
