name: Hostage Taker
type: Creature - Human Pirate
cost: '{2}{U}{B}'
pt: 2/3
abilities:
- kind: triggered
  effects:
  - kind: move
    what: {kind: target}
    to: exile
    until_leaves: true
  - kind: impose
    ability:
      kind: permit
      what: {kind: target}
      spells_only: true
      terms: {any_mana: type}
    duration: forever
  targets:
  - fits:
      kind: filter
      any: [Creature, Artifact]
      but: self
  'on':
  - {event: moves, subject: self, destination: battlefield}
