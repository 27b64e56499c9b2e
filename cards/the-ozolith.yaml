name: The Ozolith
type: Legendary Artifact
cost: '{1}'
abilities:
- kind: triggered
  effects:
  - {kind: hand_over_counters, to: self, of: subject}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      controller: you
    origin: battlefield
  condition:
    kind: is
    of: subject
    fits: {kind: filter, counter: any}
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: hand_over_counters
      to: {kind: target}
      move: true
  targets:
  - fits:
      kind: filter
      all: [Creature]
  'on':
  - {event: step, player: you, step: begin_combat}
  condition:
    kind: is
    of: self
    fits: {kind: filter, counter: any}
