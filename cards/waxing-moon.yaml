name: Waxing Moon
type: Instant
cost: '{1}{G}'
abilities:
- kind: spell
  effects:
  - kind: set_status
    status: transformed
    what: {kind: target}
  - kind: apply
    what:
      kind: filter
      all: [Creature]
      controller: you
    changes:
    - kind: grant
      keywords: [trample]
  targets:
  - fits:
      kind: filter
      all: [Werewolf]
      controller: you
    least: 0
