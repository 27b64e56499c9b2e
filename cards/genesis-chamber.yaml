name: Genesis Chamber
type: Artifact
cost: '{2}'
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face: {name: Myr, type: Artifact Creature - Myr, pt: 1/1}
    who: {kind: controller_of, of: subject}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      none: [token]
    destination: battlefield
  condition:
    kind: is
    of: self
    fits:
      kind: filter
      none: [tapped]
