name: Winter Sky
type: Sorcery
cost: '{R}'
abilities:
- kind: spell
  effects:
  - {kind: flip_coin}
  - kind: if
    condition: {kind: flipped, outcome: win}
    effects:
    - kind: deal_damage
      amount: 1
      to:
        kind: together
        of:
        - kind: filter
          all: [Creature]
        - players
  - kind: if
    condition: {kind: flipped, outcome: lose}
    effects:
    - {kind: draw, who: players}
