name: Canyon Vaulter
type: Creature - Kor Pilot
cost: '{1}{W}'
pt: 3/1
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: subject
    changes:
    - kind: grant
      keywords: [flying]
  'on':
  - event: activates
    other:
      kind: filter
      any: [saddle ability, crew ability]
  provided:
    kind: all_of
    of:
    - {kind: was_tapped_for}
    - kind: all_of
      of:
      - your_turn
      - {kind: during, step: main}
