name: Ray of Command
type: Instant
cost: '{3}{U}'
abilities:
- kind: spell
  effects:
  - kind: untap
    what: {kind: target}
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: control}
  - kind: apply
    what: {kind: target}
    changes:
    - kind: grant
      keywords: [haste]
  - kind: delay
    ability:
      kind: triggered
      effects:
      - kind: tap
        what: {kind: target}
      'on':
      - event: changes_controller
        subject: {kind: target}
        other: you
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: opponents
