name: Skilled Animator
type: Creature - Human Artificer
cost: '{2}{U}'
pt: 1/3
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: set_types
      types: [Artifact, Creature]
    - {kind: set_size, power: 5, toughness: 5}
    duration: {kind: while, condition: present}
  targets:
  - fits:
      kind: filter
      all: [Artifact]
      controller: you
  'on':
  - {event: moves, subject: self, destination: battlefield}
