name: Aegar, the Freezing Flame
type: Legendary Creature - Giant Wizard
cost: '{1}{U}{R}'
pt: 3/3
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - event: damage
    other:
      kind: filter
      any: [Creature, Planeswalker]
      controller: opponents
    excess: true
    per: other
  condition:
    kind: is
    of: other
    fits:
      kind: filter
      damaged_by:
        kind: filter
        controller: you
        either:
        - kind: filter
          any: [Giant, Wizard]
        - kind: filter
          all: [spell]
          zone: stack
