name: Akki Ember-Keeper
type: Enchantment Creature - Goblin Warrior
cost: '{1}{R}'
pt: 2/1
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face: {name: Spirit, type: Creature - Spirit, pt: 1/1}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [modified, Creature]
      none: [token]
      controller: you
    origin: battlefield
    destination: graveyard
