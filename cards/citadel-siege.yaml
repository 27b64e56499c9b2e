name: Citadel Siege
type: Enchantment
cost: '{2}{W}{W}'
abilities:
- kind: enters
  effects:
  - kind: choose_option
    options: [Khans, Dragons]
- kind: continuous
  changes:
  - kind: grant
    abilities:
    - kind: triggered
      effects:
      - kind: put_counters
        counter: +1/+1
        amount: 2
        'on': {kind: target}
      targets:
      - fits:
          kind: filter
          all: [Creature]
          controller: you
      'on':
      - {event: step, player: you, step: begin_combat}
  condition: {kind: chose, option: Khans}
- kind: continuous
  changes:
  - kind: grant
    abilities:
    - kind: triggered
      effects:
      - kind: tap
        what: {kind: target}
      targets:
      - fits:
          kind: filter
          all: [Creature]
          controller: event_player
      'on':
      - {event: step, player: opponents, step: begin_combat}
  condition: {kind: chose, option: Dragons}
