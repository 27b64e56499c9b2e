name: Kardur, Doomscourge
type: Legendary Creature - Demon Berserker
cost: '{2}{B}{R}'
pt: 4/3
abilities:
- kind: triggered
  effects:
  - kind: impose
    ability:
      kind: rule
      rule: must_attack
      what:
        kind: filter
        all: [Creature]
        controller: opponents
    duration: your_next_turn
  - kind: impose
    ability:
      kind: rule
      rule: must_attack
      what:
        kind: filter
        all: [Creature]
        controller: opponents
      other:
        kind: filter
        all: [player]
        but: you
    duration: your_next_turn
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - {kind: lose_life, amount: 1, who: opponents}
  - {kind: gain_life, amount: 1}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [attacking, Creature]
    origin: battlefield
    destination: graveyard
