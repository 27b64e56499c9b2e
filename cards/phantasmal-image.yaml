name: Phantasmal Image
type: Creature - Illusion
cost: '{1}{U}'
pt: 0/0
abilities:
- kind: enters
  copy:
    kind: become_copy
    of:
      kind: choose
      of:
        kind: filter
        all: [Creature]
    exceptions:
    - kind: add_types
      types: [Illusion]
    - kind: grant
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
  optional: true
