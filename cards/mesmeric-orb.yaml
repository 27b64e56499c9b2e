name: Mesmeric Orb
type: Artifact
cost: '{2}'
abilities:
- kind: triggered
  effects:
  - kind: mill
    who: {kind: controller_of, of: subject}
  'on':
  - event: untaps
    subject:
      kind: filter
      all: [permanent]
