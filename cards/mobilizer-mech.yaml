name: Mobilizer Mech
type: Artifact - Vehicle
cost: '{1}{U}'
pt: 3/4
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: set_types
      types: [Artifact, Creature]
  targets:
  - fits:
      kind: filter
      all: [Vehicle]
      controller: you
      but: self
    least: 0
  'on':
  - {event: becomes_crewed, subject: self}
- {kind: keyword, name: crew, amount: 3}
