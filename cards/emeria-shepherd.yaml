name: Emeria Shepherd
type: Creature - Angel
cost: '{5}{W}{W}'
pt: 4/4
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: if
      condition:
        kind: is
        of: subject
        fits:
          kind: filter
          all: [Plains]
      effects:
      - kind: may
        effects:
        - kind: move
          what: {kind: target}
          to: battlefield
        otherwise:
        - kind: move
          what: {kind: target}
          to: hand
      otherwise:
      - kind: move
        what: {kind: target}
        to: hand
  targets:
  - fits:
      kind: filter
      all: [permanent, card]
      none: [Land]
      zone: graveyard
      owner: you
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Land]
      controller: you
    destination: battlefield
