name: Saheeli, Sublime Artificer
type: Legendary Planeswalker - Saheeli
cost: '{1}{U/R}{U/R}'
loyalty: 5
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face: {name: Servo, type: Artifact Creature - Servo, pt: 1/1}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      none: [Creature]
      zone: stack
    player: you
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: become_copy
      of: {kind: target, slot: 2}
      exceptions:
      - kind: add_types
        types: [Artifact]
  targets:
  - fits:
      kind: filter
      all: [Artifact]
      controller: you
  - fits:
      kind: filter
      any: [Artifact, Creature]
      controller: you
    another: true
  cost: {loyalty: -2}
