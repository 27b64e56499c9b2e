name: Germination Practicum
type: Sorcery - Lesson
cost: '{3}{G}{G}'
keywords: [paradigm]
abilities:
- kind: spell
  effects:
  - kind: put_counters
    counter: +1/+1
    amount: 2
    'on':
      kind: filter
      all: [Creature]
      controller: you
