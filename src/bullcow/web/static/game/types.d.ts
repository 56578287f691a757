// Generated from the OpenAPI description by `python -m tools.page_types`. Do not edit.

export type Answer = {
  label: string;
  right: boolean;
  verdict: string;
  why: Array<Line>;
};

export type Arrangement = {
  locked?: boolean | null;
  ranking_hidden?: boolean | null;
};

export type Bar = {
  guesses: string;
  games: number;
  width: number;
  solver_share: number;
  solver_width: number;
};

export type BoardAsRead = {
  player: string | null;
  clues: Array<Row>;
  secret: string | null;
};

export type BoardReport = {
  check: Check;
  steps: Array<Step>;
  advice: Suggestion | null;
  review: Review | null;
  no_review: string | null;
};

export type BrokenRow = {
  row: number;
  would: Score;
  text: string;
};

export type CalendarDay = {
  date: string;
  status: "unplayed" | "unfinished" | "gave_up" | "practised" | "solved";
  guesses: number;
};

export type Check = {
  player: string | null;
  rules: Rules;
  clues: Array<Row>;
  remaining: number;
  consistent: boolean;
  contradiction_at: number | null;
  suspects: Array<number>;
  corrections: Array<Correction>;
  secret: string | null;
  findings: Array<string>;
};

export type CheckedAnswer = {
  number: string;
  broken: BrokenRow | null;
};

export type Choice = {
  value: string;
  title: string;
};

export type ChosenLanguage = {
  tag: string;
};

export type CitedStep = {
  facts?: Array<Note>;
  counts?: Array<Count>;
  group?: FoundGroup | null;
  rows?: Array<number>;
  uses?: Array<number>;
};

export type Claim = {
  kind: "present" | "absent" | "at" | "not_at";
  digit: string;
  position?: number | null;
  times?: number;
};

export type ClassResults = {
  key: string;
  title: string;
  saved_ms: number;
  drills_to_pass: number;
  items: Array<ItemResult>;
  totals: Array<Total>;
};

export type CommonSlip = {
  title: string;
  advice: string;
  lesson: "scores" | "out" | "checking" | "counting" | "groups" | "comparing" | "derangements" | "suppose" | "choosing";
  lesson_title: string;
  times: number;
  pupils: number;
  example: PupilSlip;
};

export type Comparison = {
  mean: number | null;
  best: number | null;
  remark: string | null;
};

export type Correction = {
  row: number;
  bulls: number;
  cows: number;
};

export type Count = {
  kind: "present" | "absent" | "at" | "not_at";
  digit: string;
  position?: number | null;
  times?: number;
};

export type Dates = {
  date: string;
  today: string;
};

export type Day = {
  first: PastGame | null;
  match_id: string | null;
  headline: string | null;
  share: string | null;
  counts: boolean;
  streak: number;
  unfinished: Array<string>;
  calendar: Array<CalendarDay>;
};

export type Disagreement = {
  row: number;
  text: string;
  suspects: Array<number>;
  other_rules: OtherRules | null;
};

export type Doubt = {
  line: number;
  text: string;
  question: string;
  choices: Array<Choice>;
  board: number | null;
  row: number | null;
};

export type Drill = {
  rules: Rules;
  clues: Array<Row>;
  task: string;
  questions: Array<Question>;
};

export type DuelAnswer = {
  secret?: string | null;
  name?: string | null;
  link: string;
};

export type DuelLink = {
  link: string;
  side?: "starter" | "rival" | null;
};

export type DuelOnOneDevice = {
  secret?: string | null;
  name?: string | null;
  rules?: RulesBody;
};

export type Duellist = {
  name: string;
  wins: number;
  board: FinishedBoard | null;
};

export type Example = {
  game: string;
  rows: Array<Row>;
  text: string;
};

export type Finder = {
  name: string;
  is_you: boolean;
  status: "playing" | "solved" | "gave_up";
  guesses: number;
  hinted: boolean;
  place: number | null;
  clues: Array<Row>;
};

export type FinishedBoard = {
  secret: string;
  status: "playing" | "solved" | "gave_up";
  clues: Array<Row>;
};

export type Forgotten = {
  message: string;
};

export type FoundGroup = {
  digits: string;
  count: number;
};

export type FoundStep = {
  facts?: Array<Note>;
  counts?: Array<Count>;
  group?: FoundGroup | null;
};

export type FoundSteps = {
  found?: Array<CitedStep>;
};

export type GameReview = {
  review: Review;
  secret: string | null;
  started_ms: number;
  status: "playing" | "solved" | "gave_up";
  hinted: boolean;
  mode: "solo" | "duel" | "race" | "together";
  day: string | null;
  match_id: string | null;
  name: string | null;
};

export type GamesToGrade = {
  grade?: Array<string>;
};

export type Gap = {
  line: number;
  text: string;
  why: string;
  board: number | null;
  row: number;
  guess: string | null;
  score: Score | null;
};

export type Group = {
  digits: string;
  count: number;
};

export type GuessBody = {
  guess: string;
  strict?: boolean;
};

export type Guesser = {
  seat: number;
  name: string;
  guesses: number | null;
  status: "playing" | "solved" | "gave_up";
  place: number | null;
  clues: Array<Row> | null;
  wins: number;
  offers_rematch: boolean;
  computer: "easy" | "medium" | "hard" | null;
};

export type Hint = {
  noted: Array<Step>;
  look: string;
  step: Step | null;
  advice: Suggestion;
};

export type HintForLink = {
  notes?: Array<Note>;
  taken?: number;
  link: string;
};

export type HintRequest = {
  notes?: Array<Note>;
  found?: Array<FoundStep>;
};

export type HomeworkChoices = {
  puzzles: Array<PuzzleKind>;
  lessons: Array<MenuOption>;
};

export type Imported = {
  added: number;
  updated: number;
  known: number;
};

export type InRound = {
  round?: number | null;
};

export type Insight = {
  improving: boolean | null;
  improving_text: string;
  habit: NamedHabit | null;
  habit_text: string;
  games: number;
  unjudged: number;
};

export type ItemResult = {
  item: number;
  kind: "number" | "puzzle" | "lesson";
  rules: Rules | null;
  lesson: "scores" | "out" | "checking" | "counting" | "groups" | "comparing" | "derangements" | "suppose" | "choosing" | null;
  lesson_title: string | null;
  pupils: Array<PupilResult>;
};

export type Key = {
  key: string;
};

export type KnownLink = {
  kind: "duel" | "number" | "homework" | "handed_in";
  address: string;
};

export type Lesson = {
  name: "scores" | "out" | "checking" | "counting" | "groups" | "comparing" | "derangements" | "suppose" | "choosing";
  title: string;
  idea: Array<string>;
  rules: Rules;
  clues: Array<Row>;
  example: Array<Line>;
};

export type Line = {
  text: string;
  rows?: Array<number>;
  marks?: Array<Mark>;
  supposed?: boolean;
  is_heading?: boolean;
};

export type Link = {
  url: string;
  warning: string | null;
};

export type LinkDuelView = {
  address: string;
  is_sender: boolean;
  rules: Rules;
  round: number;
  you: Duellist;
  opponent: Duellist | null;
  chosen_name: string;
  board: View | null;
  result: "won" | "drawn" | "lost" | null;
  review: string | null;
  sets: "reply" | "rematch" | null;
  answers: Array<ListedDuel>;
  asks_side: boolean;
};

export type LinkStatus = {
  made_ms: number | null;
  devices: number;
};

export type LinkText = {
  link: string;
};

export type Linked = {
  token: string | null;
  games: number;
  seats_left: number;
};

export type ListedDuel = {
  address: string;
  rules: Rules;
  opponent: string | null;
  turn: "yours" | "theirs" | "over";
  wins: Array<number>;
  answers: number;
  saved_ms: number;
};

export type ListedGame = {
  id: string;
  started_ms: number;
  mode: string;
  rules: Rules;
  status: string;
  guesses: number;
  hinted: boolean;
  result: string | null;
  day: string | null;
  practice: boolean;
  uncounted: "replay" | "shared_board" | null;
  review: "ready" | "later" | "damaged";
};

export type ListedHomework = {
  key: string;
  title: string;
  saved_ms: number;
  pupils: number;
};

export type ListedItem = {
  kind: "number" | "puzzle" | "lesson";
  title: string;
  stage: "new" | "begun" | "solved" | "gave_up";
  is_over: boolean;
  outcome: string;
};

export type ListedRoom = {
  id: string;
  code: string | null;
  mode: "solo" | "duel" | "race" | "together";
  round: number;
  status: "waiting" | "playing" | "finished";
  players: number;
  is_host: boolean;
  played_ms: number;
};

export type Mark = {
  digit: string;
  position: number | null;
};

export type Mean = {
  value: number;
  decimals: number;
};

export type MenuOption = {
  value: string;
  title: string;
};

export type Mistake = {
  row: number;
  text: string;
  lesson: "scores" | "out" | "checking" | "counting" | "groups" | "comparing" | "derangements" | "suppose" | "choosing";
  lesson_title: string;
  habit: "used_out_digit" | "left_out_digit" | "forgot_place" | "miscounted_row" | null;
  habit_title: string | null;
};

export type NamedHabit = {
  name: "used_out_digit" | "left_out_digit" | "forgot_place" | "miscounted_row";
  title: string;
  advice: string;
  lesson: "scores" | "out" | "checking" | "counting" | "groups" | "comparing" | "derangements" | "suppose" | "choosing";
  lesson_title: string;
  example: Example;
};

export type NewChallenge = {
  secret?: string | null;
  name?: string | null;
  rules?: RulesBody;
};

export type NewGuess = {
  round?: number | null;
  turn: number;
  guess: string;
};

export type NewHomework = {
  rules?: RulesBody;
  numbers?: number;
  puzzles?: Array<string>;
  lessons?: Array<string>;
  title?: string;
  language?: string;
  vocabulary?: "bulls-cows" | "digits-order" | null;
};

export type NewMatch = {
  secret?: string | null;
  name?: string | null;
  mode?: "solo" | "duel" | "race" | "together";
  rules?: RulesBody;
  computer?: "easy" | "medium" | "hard" | null;
  seed?: string | null;
  lobby?: boolean;
  turns?: boolean;
};

export type NewPupil = {
  link: string;
  name: string;
};

export type NewRound = {
  secret?: string | null;
  setter?: number | null;
  rules?: RulesBody | null;
};

export type NewSeat = {
  secret?: string | null;
  name?: string | null;
};

export type News = {
  text: string;
  is_your_turn: boolean;
};

export type Note = {
  kind: "present" | "absent" | "at" | "not_at";
  digit: string;
  position?: number | null;
};

export type Notes = {
  notes?: Array<Note>;
};

export type NumberAnswer = {
  link: string;
  name?: string;
};

export type NumberView = {
  rules: Rules;
  board: View | null;
  secret: string | null;
  finders: Array<Finder>;
  review: string | null;
  address: string | null;
};

export type Objection = {
  rows: Array<number>;
  text: string;
};

export type Offer = {
  round?: number | null;
  secret?: string | null;
};

export type OpenedDuel = {
  duel: LinkDuelView;
  link: Link | null;
};

export type OpenedHomework = {
  id: string;
  title: string;
  language: string;
  vocabulary: "bulls-cows" | "digits-order" | null;
  link: Link;
  is_yours: boolean;
  items: Array<ListedItem>;
  pupils: Array<PupilsWork>;
};

export type OpenedNumber = {
  number: NumberView;
  link: Link | null;
};

export type OtherRules = {
  rules: Rules;
  text: string;
};

export type Overview = {
  stats: Stats;
  charts: Array<Array<Bar>>;
  games: Array<ListedGame>;
  more: boolean;
};

export type Paper = {
  data: string;
  rules?: string | null;
  digits?: number | null;
  symbols?: number | null;
  notation?: string | null;
  reading?: number | null;
  answers?: Array<PaperAnswer> | null;
};

export type PaperAnswer = {
  line: number;
  value: string;
};

export type PaperBoard = {
  player?: string | null;
  clues: Array<PaperRow>;
  secret?: string | null;
};

export type PaperOptions = {
  notations: Array<MenuOption>;
  max_bytes: number;
};

export type PaperReport = {
  tables: Array<BoardAsRead>;
  boards: Array<BoardReport>;
  winner: string | null;
  notes: Array<string>;
  vocabulary: "bulls-cows" | "digits-order" | null;
  readings: number;
  question: string | null;
  doubts: Array<Doubt>;
  gaps: Array<Gap>;
};

export type PaperRow = {
  guess: string;
  bulls: number;
  cows: number;
};

export type PaperTable = {
  boards: Array<PaperBoard>;
  rules?: string | null;
  digits?: number | null;
  symbols?: number | null;
};

export type Par = {
  solver_guesses: number;
  every_guess_fitted: boolean;
  own: Comparison;
};

export type PastGame = {
  id: string;
  started_ms: number;
  mode: "solo" | "duel" | "race" | "together";
  rules: Rules;
  status: "playing" | "solved" | "gave_up";
  clues: Array<Row>;
  secret: string | null;
  hinted: boolean;
  seed: string | null;
  daily: string | null;
  result: "won" | "drawn" | "lost" | null;
  ended_ms?: number | null;
};

export type PastedText = {
  text: string;
};

export type Period = {
  first_ms: number;
  last_ms: number;
  games: number;
  loss: number | null;
  slips: number | null;
};

export type Person = {
  seat: number;
  name: string;
};

export type PlayerResult = {
  seat: number;
  name: string;
  status: "playing" | "solved" | "gave_up";
  guesses: number;
  place: number | null;
  broke_a_row: number;
  slips?: number;
  removed?: boolean;
};

export type Position = {
  drill: Drill;
  is_slip: boolean;
  lesson: "scores" | "out" | "checking" | "counting" | "groups" | "comparing" | "derangements" | "suppose" | "choosing";
  lesson_title: string;
};

export type PracticeRound = {
  id: string;
  level: number;
  levels: number;
  habit: string | null;
  positions: Array<Position>;
  results: Array<boolean>;
};

export type PracticeStanding = {
  level: number;
  levels: number;
  slips_due: number;
};

export type Preset = {
  rules: Rules;
  title: string;
};

export type Problem = {
  type?: string;
  title: string;
  status: number;
  code: string;
  detail: string;
  row?: number | null;
};

export type Progress = {
  name: "scores" | "out" | "checking" | "counting" | "groups" | "comparing" | "derangements" | "suppose" | "choosing";
  title: string;
  drills: number;
  to_pass: number;
};

export type ProjectedBoard = {
  round: number;
  seat: number | null;
  name: string | null;
  rules: Rules;
  clues: Array<Row>;
  slide: number;
};

export type Pupil = {
  pupil: string;
};

export type PupilResult = {
  result: PlayerResult;
  drills: number | null;
  hinted: boolean;
  is_begun: boolean;
};

export type PupilSlides = {
  name: string;
  rules: Rules;
  clues: Array<Row>;
  slides: Array<Slide>;
};

export type PupilSlip = {
  seat: number;
  item: number;
  row: number;
  text: string;
  habit: "used_out_digit" | "left_out_digit" | "forgot_place" | "miscounted_row";
};

export type PupilsAnswer = {
  pupil: string;
  index: number;
  answer: string;
};

export type PupilsDrills = {
  pupil: string;
  index: number;
  drills?: number;
};

export type PupilsHint = {
  notes?: Array<Note>;
  taken?: number;
  pupil: string;
  index: number;
};

export type PupilsItem = {
  pupil: string;
  index: number;
};

export type PupilsPuzzle = {
  puzzle: PuzzleView;
  progress: PuzzleProgress;
};

export type PupilsWork = {
  pupil: string;
  name: string;
  title: string;
  address: string;
  begun_ms: number;
  items: Array<ListedItem>;
};

export type PuzzleAnswer = {
  link: string;
  answer: string;
};

export type PuzzleEnding = {
  number: string;
  solved: boolean;
};

export type PuzzleHint = {
  earlier: Array<Step>;
  look: string;
  step: Step | null;
};

export type PuzzleKind = {
  rules: Rules;
  levels: Array<MenuOption>;
};

export type PuzzleLink = {
  link: string;
};

export type PuzzleProgress = {
  answers: Array<string>;
  ending: PuzzleEnding | null;
  hinted: boolean;
};

export type PuzzleRequest = {
  rules?: RulesBody;
  level?: "easy" | "medium" | "hard";
  seed?: string | null;
};

export type PuzzleView = {
  rules: Rules;
  clues: Array<Row>;
  level: "easy" | "medium" | "hard" | null;
  link: string;
};

export type QrRequest = {
  url: string;
};

export type Question = {
  subject: string;
  answers: Array<Answer>;
};

export type Reached = {
  drills: number;
};

export type ReadFor = {
  key: string;
  title: string;
  added: Array<string>;
  updated: Array<string>;
  known: Array<string>;
  conflicting: Array<string>;
};

export type RecordedAnswer = {
  checked: CheckedAnswer;
  progress: PuzzleProgress;
};

export type RepliesRead = {
  homeworks: Array<ReadFor>;
  unread: Array<Unread>;
};

export type Results = {
  rounds: Array<RoundResult>;
  totals: Array<Total>;
};

export type Review = {
  rules: Rules;
  well_done: string;
  mistakes: Array<Mistake>;
  rows: Array<ReviewedGuess>;
  known_after: number | null;
  solution: Array<Step>;
  summary: string;
};

export type ReviewedGuess = {
  guess: string;
  bulls: number;
  cows: number;
  before: number;
  after: number;
  best: string;
  loss: number;
  luck: number;
  could_win: boolean;
  breaks?: Array<number>;
  remark?: string;
  kind?: "fits" | "test" | "slip";
  habit?: "used_out_digit" | "left_out_digit" | "forgot_place" | "miscounted_row" | null;
};

export type Revocation = {
  sign_out?: boolean;
};

export type Room = {
  code: string | null;
  host: Person;
  setter: Person | null;
  locked: boolean;
  ranking_hidden: boolean;
  clues: Array<Row>;
  authors: Array<number>;
  secret: string | null;
  removed: boolean;
  setter_removed?: boolean;
  lobby?: boolean;
  projection?: ProjectedBoard | null;
  removed_players?: Array<Person>;
};

export type RoundResult = {
  round: number;
  rules: Rules;
  players: Array<PlayerResult>;
};

export type RoundResults = {
  round: string;
  results: Array<boolean>;
};

export type Row = {
  guess: string;
  bulls: number;
  cows: number;
};

export type Rules = {
  name: string;
  digits: number;
  symbols?: number;
};

export type RulesBody = {
  name?: "conventional" | "deranged" | "classic" | "baseball" | "repeats";
  digits?: number;
  symbols?: number;
};

export type RulesStats = {
  rules: Rules;
  unaided: Tally;
  hinted: Tally;
  solver: Tally;
  solver_decimals: number;
};

export type Score = {
  bulls: number;
  cows: number;
};

export type ScoredGame = {
  rules?: RulesBody;
  clues?: Array<ScoredGuess>;
  secret?: string | null;
  own_guess?: string | null;
};

export type ScoredGuess = {
  guess: string;
  bulls: number;
  cows: number;
};

export type SeatChange = {
  name?: string | null;
  removed?: boolean | null;
};

export type Secret = {
  secret?: string | null;
};

export type SeenSolution = {
  worked: WorkedPuzzle;
  progress: PuzzleProgress;
};

export type Sender = {
  name: string;
  title: string;
  homework: string;
  is_own: boolean;
  is_collected: boolean;
};

export type SentNumber = {
  address: string;
  is_daily: boolean;
  link: Link;
};

export type SheetRequest = {
  rules?: RulesBody;
  level?: "easy" | "medium" | "hard" | "mixed";
  seed?: string | null;
  count: number;
  earlier?: Array<string>;
};

export type ShownBoard = {
  round: number;
  seat: number;
  is_named?: boolean;
  slide?: number;
};

export type Slide = {
  rows: number;
  title: string;
  lines: Array<Line>;
};

export type Slip = {
  row: number;
  secret: string;
  right: Score;
};

export type SlipBody = {
  rules?: RulesBody;
  clues?: Array<ScoredGuess>;
  guess?: string;
};

export type SolveState = {
  remaining: number;
  guess?: string | null;
  won_at?: number | null;
  contradiction?: Disagreement | null;
  cannot_win?: string | null;
  slips?: Array<Slip>;
};

export type Solving = {
  standing: SolveState;
  scores: Array<Score>;
  order_is_enough: boolean;
};

export type Stats = {
  played: number;
  solved: number;
  hinted: number;
  streak: number;
  best_streak: number;
  duels: Record<string, number>;
  by_rules: Array<RulesStats>;
};

export type Step = {
  number: number;
  text: string;
  argument: Array<Line>;
  rows: Array<number>;
  uses: Array<number>;
  technique: string;
  facts: Array<Claim>;
  group: Group | null;
  counts?: Array<Claim>;
};

export type Suggestion = {
  guess: string;
  text: string;
  lines: Array<Line>;
};

export type Survey = {
  remaining: number;
  candidates: Array<string> | null;
  chart: Array<Record<string, number>>;
};

export type Tally = {
  played: number;
  solved: number;
  mean: number | null;
  distribution: Record<string, number>;
};

export type Ticket = {
  ticket: string;
};

export type Token = {
  token: string;
};

export type Total = {
  seat: number;
  name: string;
  rounds: number;
  solved: number;
  first_places: number;
  guesses: number;
  broke_a_row: number;
  slips?: number;
  removed?: boolean;
};

export type Trend = {
  rules: Rules;
  periods: Array<Period>;
  is_sampled: boolean;
  ungraded: Array<string>;
};

export type TypedScore = {
  text: string;
  rules?: RulesBody;
  vocabulary?: "bulls-cows" | "digits-order";
  earlier?: Array<string>;
};

export type Unfinished = {
  matches: Array<View>;
};

export type UnfinishedGame = {
  id: string;
  rules: Rules;
  guesses: number;
  last_guess: string;
  played_ms: number;
};

export type Unread = {
  line: number;
  beside: string;
  is_newer: boolean;
};

export type Variant = {
  title: string;
  repeats: boolean;
  lengths: Array<number>;
  alphabets: Array<string>;
  titles_with_length: Array<string>;
  summaries: Array<string>;
};

export type View = {
  id: string;
  revision: number;
  mode: "solo" | "duel" | "race" | "together";
  rules: Rules;
  round: number;
  status: "waiting" | "playing" | "finished";
  you: You | null;
  seats: Array<Guesser>;
  room: Room | null;
  called_off: boolean;
  can_call_off: boolean;
  can_join: boolean;
  to_move: number | null;
  turns?: boolean;
  one_device?: boolean;
  seat_moved?: boolean;
};

export type WatchedDuel = {
  id: string;
  revision: number;
  news: News | null;
};

export type Welcome = {
  known: boolean;
  games: Array<MenuOption>;
  presets: Array<Preset>;
  variants: Record<string, Variant>;
  default_rules: Rules;
  daily_rules: Rules;
  computer_levels: Array<MenuOption>;
  max_name_length: number;
  max_history_bytes: number;
};

export type WonGame = {
  id: string;
  round?: number | null;
  name?: string;
};

export type WorkedPuzzle = {
  puzzle: PuzzleView;
  solution: string;
  steps: Array<Step>;
};

export type You = {
  seat: number;
  status: "playing" | "solved" | "gave_up";
  can_guess: boolean;
  clues: Array<Row>;
  secret: string | null;
  own_secret: string | null;
  hinted: boolean;
  can_hint: boolean;
  can_review: boolean;
  can_rematch: boolean;
  waits_for_turn?: boolean;
  news?: News | null;
};

export type Routes = {
  "DELETE /api/v1/device-link": { body: Revocation | null; answer: LinkStatus };
  "DELETE /api/v1/matches/{id}/seats/{seat}": { body: never; answer: View };
  "DELETE /page/history": { body: never; answer: Forgotten };
  "DELETE /page/lessons/{name}/progress": { body: never; answer: Array<Progress> };
  "DELETE /page/matches/{id}/projection": { body: never; answer: View };
  "DELETE /page/replies/{homework}": { body: never; answer: Array<ListedHomework> };
  "GET /api/v1/device-link": { body: never; answer: LinkStatus };
  "GET /api/v1/matches": { body: never; answer: Unfinished };
  "GET /api/v1/matches/{id}": { body: never; answer: View };
  "GET /api/v1/matches/{id}/invitation": { body: never; answer: Link };
  "GET /api/v1/matches/{id}/results": { body: never; answer: Results };
  "GET /api/v1/matches/{id}/results.csv": { body: never; answer: unknown };
  "GET /api/v1/rooms/{code}": { body: never; answer: View };
  "GET /healthz": { body: never; answer: Record<string, string> };
  "GET /page/duels": { body: never; answer: Array<WatchedDuel> };
  "GET /page/history": { body: never; answer: Overview };
  "GET /page/history/export": { body: never; answer: unknown };
  "GET /page/history/insight": { body: never; answer: Insight };
  "GET /page/history/{game}/review": { body: never; answer: GameReview };
  "GET /page/homework-choices": { body: never; answer: HomeworkChoices };
  "GET /page/lessons": { body: never; answer: Array<Progress> };
  "GET /page/lessons/{name}": { body: never; answer: Lesson };
  "GET /page/levels": { body: never; answer: Record<string, Record<string, Mean>> };
  "GET /page/links/duels": { body: never; answer: Array<ListedDuel> };
  "GET /page/matches/{id}/par": { body: never; answer: Par };
  "GET /page/matches/{id}/projection": { body: never; answer: Array<Slide> };
  "GET /page/matches/{id}/review/{round}": { body: never; answer: GameReview };
  "GET /page/matches/{id}/review/{round}/{seat}": { body: never; answer: GameReview };
  "GET /page/origin": { body: never; answer: Link };
  "GET /page/paper": { body: never; answer: PaperOptions };
  "GET /page/pupil/homework": { body: never; answer: Array<PupilsWork> };
  "GET /page/puzzles/kinds": { body: never; answer: Array<PuzzleKind> };
  "GET /page/replies": { body: never; answer: Array<ListedHomework> };
  "GET /page/replies/{homework}": { body: never; answer: ClassResults };
  "GET /page/replies/{homework}/link": { body: never; answer: Link };
  "GET /page/replies/{homework}/results.csv": { body: never; answer: unknown };
  "GET /page/replies/{homework}/review/{item}/{seat}": { body: never; answer: GameReview };
  "GET /page/replies/{homework}/slides/{item}/{seat}": { body: never; answer: PupilSlides };
  "GET /page/replies/{homework}/slip": { body: never; answer: CommonSlip | null };
  "GET /page/rooms": { body: never; answer: Array<ListedRoom> };
  "GET /page/unfinished": { body: never; answer: Array<UnfinishedGame> };
  "GET /page/welcome": { body: never; answer: Welcome };
  "PATCH /api/v1/matches/{id}": { body: Arrangement; answer: View };
  "PATCH /api/v1/matches/{id}/seats/{seat}": { body: SeatChange; answer: View };
  "POST /api/v1/device-link": { body: never; answer: Link };
  "POST /api/v1/devices": { body: Key; answer: Linked };
  "POST /api/v1/matches": { body: NewMatch; answer: View };
  "POST /api/v1/matches/{id}/call-off": { body: never; answer: View };
  "POST /api/v1/matches/{id}/guesses": { body: NewGuess; answer: View };
  "POST /api/v1/matches/{id}/rematch": { body: Offer | null; answer: View };
  "POST /api/v1/matches/{id}/resignation": { body: InRound | null; answer: View };
  "POST /api/v1/matches/{id}/reveal": { body: InRound | null; answer: View };
  "POST /api/v1/matches/{id}/rounds": { body: NewRound | null; answer: View };
  "POST /api/v1/matches/{id}/seats": { body: NewSeat | null; answer: View };
  "POST /api/v1/matches/{id}/secret": { body: Secret | null; answer: View };
  "POST /api/v1/matches/{id}/start": { body: never; answer: View };
  "POST /api/v1/matches/{id}/tickets": { body: never; answer: Link };
  "POST /api/v1/matches/{id}/transfer": { body: Ticket; answer: View };
  "POST /api/v1/players": { body: never; answer: Token };
  "POST /page/daily/game": { body: Dates; answer: View };
  "POST /page/daily/standing": { body: Dates; answer: Day };
  "POST /page/duels": { body: DuelOnOneDevice; answer: View };
  "POST /page/history/import": { body: never; answer: Imported };
  "POST /page/history/insight": { body: never; answer: Insight };
  "POST /page/history/trend": { body: GamesToGrade; answer: Trend | null };
  "POST /page/homework": { body: NewHomework; answer: string };
  "POST /page/language": { body: ChosenLanguage; answer: unknown };
  "POST /page/lessons/{name}/drill": { body: never; answer: Drill };
  "POST /page/lessons/{name}/progress": { body: Reached; answer: Array<Progress> };
  "POST /page/links/duels": { body: NewChallenge; answer: OpenedDuel };
  "POST /page/links/duels/delete": { body: LinkText; answer: Array<ListedDuel> };
  "POST /page/links/duels/number": { body: DuelAnswer; answer: OpenedDuel };
  "POST /page/links/duels/open": { body: DuelLink; answer: OpenedDuel };
  "POST /page/links/identify": { body: LinkText; answer: KnownLink };
  "POST /page/links/numbers": { body: WonGame; answer: SentNumber };
  "POST /page/links/numbers/answer": { body: NumberAnswer; answer: OpenedNumber };
  "POST /page/links/numbers/open": { body: LinkText; answer: OpenedNumber };
  "POST /page/matches/{id}/found": { body: FoundSteps; answer: Array<Step | null> };
  "POST /page/matches/{id}/guess-check": { body: GuessBody; answer: BrokenRow | null };
  "POST /page/matches/{id}/hint": { body: HintRequest; answer: Hint };
  "POST /page/matches/{id}/notes-check": { body: Notes; answer: Array<Objection> };
  "POST /page/matches/{id}/survey": { body: never; answer: Survey };
  "POST /page/paper": { body: Paper; answer: PaperReport };
  "POST /page/paper/table": { body: PaperTable; answer: PaperReport };
  "POST /page/practice/again": { body: SlipBody; answer: Drill };
  "POST /page/practice/results": { body: RoundResults; answer: PracticeStanding };
  "POST /page/practice/round": { body: never; answer: PracticeRound };
  "POST /page/pupil/answer": { body: PupilsAnswer; answer: RecordedAnswer };
  "POST /page/pupil/begin": { body: NewPupil; answer: string };
  "POST /page/pupil/board": { body: PupilsItem; answer: View };
  "POST /page/pupil/drills": { body: PupilsDrills; answer: Progress };
  "POST /page/pupil/hint": { body: PupilsHint; answer: PuzzleHint };
  "POST /page/pupil/open": { body: LinkText; answer: OpenedHomework };
  "POST /page/pupil/puzzle": { body: PupilsItem; answer: PupilsPuzzle };
  "POST /page/pupil/reply": { body: Pupil; answer: Link };
  "POST /page/pupil/solution": { body: PupilsItem; answer: SeenSolution };
  "POST /page/puzzles/answer": { body: PuzzleAnswer; answer: CheckedAnswer };
  "POST /page/puzzles/example": { body: RulesBody; answer: WorkedPuzzle };
  "POST /page/puzzles/hint": { body: HintForLink; answer: PuzzleHint };
  "POST /page/puzzles/new": { body: PuzzleRequest; answer: PuzzleView };
  "POST /page/puzzles/next-on-sheet": { body: SheetRequest; answer: WorkedPuzzle | null };
  "POST /page/puzzles/open": { body: PuzzleLink; answer: PuzzleView };
  "POST /page/puzzles/solution": { body: PuzzleLink; answer: WorkedPuzzle };
  "POST /page/qr": { body: QrRequest; answer: Array<string> };
  "POST /page/replies": { body: PastedText; answer: RepliesRead };
  "POST /page/replies/sender": { body: PastedText; answer: Sender };
  "POST /page/solve": { body: ScoredGame; answer: Solving };
  "POST /page/solve/score": { body: TypedScore; answer: Score };
  "PUT /page/matches/{id}/projection": { body: ShownBoard; answer: View };
};
