name: Sample Collector
type: Creature - Troll Detective
cost: '{2}{G}'
pt: 2/3
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: collect_evidence, amount: 3}
    - kind: delay
      ability:
        kind: triggered
        effects:
        - kind: put_counters
          counter: +1/+1
          'on': {kind: target}
        targets:
        - fits:
            kind: filter
            all: [Creature]
            controller: you
  'on':
  - {event: attacks, subject: self}
