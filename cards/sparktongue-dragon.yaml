name: Sparktongue Dragon
type: Creature - Dragon
cost: '{3}{R}{R}'
pt: 3/3
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: delay
      ability:
        kind: triggered
        effects:
        - kind: deal_damage
          amount: 3
          to: {kind: target}
        targets:
        - fits:
            kind: filter
            all: [any target]
    cost: {mana: '{2}{R}'}
  'on':
  - {event: moves, subject: self, destination: battlefield}
