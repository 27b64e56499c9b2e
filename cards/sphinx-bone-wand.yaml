name: Sphinx-Bone Wand
type: Artifact
cost: '{7}'
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: put_counters, counter: charge}
    - kind: deal_damage
      amount: {kind: counters_on, counter: charge}
      to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      any: [Instant, Sorcery]
      zone: stack
    player: you
