name: Cloudstone Curio
type: Artifact
cost: '{3}'
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: move
      what:
        kind: choose
        of:
          kind: filter
          all: [permanent]
          controller: you
          but: subject
          shares: {what: permanent_types, of: subject}
      to: hand
  'on':
  - event: moves
    subject:
      kind: filter
      all: [permanent]
      none: [Artifact]
      controller: you
    destination: battlefield
