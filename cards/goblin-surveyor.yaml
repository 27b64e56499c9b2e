name: Goblin Surveyor
type: Creature - Goblin Scout
cost: '{2}{R}'
pt: 3/2
keywords: [trample, start your engines]
abilities:
- kind: keyword
  name: max speed
  abilities:
  - kind: activated
    effects:
    - {kind: draw}
    cost: {mana: '{3}', exile: self}
    zone: graveyard
