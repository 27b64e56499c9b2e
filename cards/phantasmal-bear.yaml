name: Phantasmal Bear
type: Creature - Bear Illusion
cost: '{U}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: sacrifice, what: self}
  'on':
  - event: becomes_target
    subject: self
    other:
      kind: filter
      any: [spell, ability]
      zone: stack
