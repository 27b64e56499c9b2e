name: Master Thief
type: Creature - Human Rogue
cost: '{2}{U}{U}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: control}
    duration:
      kind: while
      condition:
        kind: all_of
        of:
        - present
        - kind: is
          of: self
          fits: {kind: filter, controller: you}
  targets:
  - fits:
      kind: filter
      all: [Artifact]
  'on':
  - {event: moves, subject: self, destination: battlefield}
