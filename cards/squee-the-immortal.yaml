name: Squee, the Immortal
type: Legendary Creature - Goblin
cost: '{1}{R}{R}'
pt: 2/1
abilities:
- {kind: permit, what: self, spells_only: true, zone: graveyard}
- {kind: permit, what: self, spells_only: true, zone: exile}
