name: Speedway Fanatic
type: Creature - Human Pilot
cost: '{1}{R}'
pt: 2/1
keywords: [haste]
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: subject
    changes:
    - kind: grant
      keywords: [haste]
  'on':
  - event: activates
    other:
      kind: filter
      any: [crew ability]
  provided: {kind: was_tapped_for}
