name: Gearshift Ace
type: Creature - Dwarf Pilot
cost: '{1}{W}'
pt: 2/1
keywords: [first strike]
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: subject
    changes:
    - kind: grant
      keywords: [first strike]
  'on':
  - event: activates
    other:
      kind: filter
      any: [crew ability]
  provided: {kind: was_tapped_for}
