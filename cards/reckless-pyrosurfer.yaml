name: Reckless Pyrosurfer
type: Creature - Human Scout
cost: '{1}{R}'
pt: 2/2
keywords: [haste]
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - kind: grant
      keywords: [battle cry]
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Land]
      controller: you
    destination: battlefield
