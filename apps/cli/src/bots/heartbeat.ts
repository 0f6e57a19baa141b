// A watchdog for modules. A thread that is stuck in a bot cannot report that, so it records what it
// is doing in shared memory, and its supervisor notices when the record stops changing.

/** One call to a module: the game's index, the seat, and how many moves that seat has made. */
export interface Call {
  index: number;
  seat: number;
  turn: number;
}

/** What the thread is doing. Each phase has its own time limit. */
export enum Phase {
  /** The command's own work, or waiting for a built-in bot or a program. */
  Working,
  LoadingModule,
  WaitingForModule,
  Idle,
}

/** Offsets into the shared memory. A call takes three numbers. */
enum Field {
  Beats = 0,
  Phase = 1,
  LoadingBot = 2,
  LatestCall = 3,
  RunningCall = 6,
  Count = 9,
}

export class Heartbeat {
  constructor(readonly memory = new Int32Array(new SharedArrayBuffer(Field.Count * 4))) {}

  /** Shows that the thread is alive, and restarts the phase's time limit. */
  beat(phase?: Phase): void {
    if (phase !== undefined) this.memory[Field.Phase] = phase;
    // This runs twice in every move. An atomic addition costs more, and any change will do.
    (this.memory[Field.Beats] as number)++;
  }

  get phase(): Phase {
    return Atomics.load(this.memory, Field.Phase);
  }

  /** The index, among the run's bots, of the module that was loaded last. */
  get loadingBot(): number {
    return Atomics.load(this.memory, Field.LoadingBot);
  }

  set loadingBot(botIndex: number) {
    this.memory[Field.LoadingBot] = botIndex;
  }

  /** The last call that was begun in this batch. */
  get latestCall(): Call | undefined {
    return this.#read(Field.LatestCall);
  }

  set latestCall(call: Call | undefined) {
    this.#write(Field.LatestCall, call);
  }

  /** The call whose code is running at this moment, where that is known. */
  get runningCall(): Call | undefined {
    return this.#read(Field.RunningCall);
  }

  set runningCall(call: Call | undefined) {
    this.#write(Field.RunningCall, call);
  }

  /** Calls `onTimeout` when there has been no beat for as long as the phase allows. */
  watch(limitsMs: Record<Phase, number>, onTimeout: (limitMs: number) => void): void {
    const intervalMs = Math.min(100, limitsMs[Phase.WaitingForModule] / 4);
    let seen = 0;
    let silentMs = 0;
    setInterval(() => {
      const beats = Atomics.load(this.memory, Field.Beats);
      // Counting intervals instead of reading the clock ignores time that the machine slept.
      silentMs = beats === seen ? silentMs + intervalMs : 0;
      seen = beats;
      const limitMs = limitsMs[this.phase];
      if (silentMs >= limitMs) onTimeout(limitMs);
    }, intervalMs);
  }

  #read(at: Field): Call | undefined {
    const [indexFromOne = 0, seat = 0, turn = 0] = this.memory.subarray(at);
    return indexFromOne === 0 ? undefined : { index: indexFromOne - 1, seat, turn };
  }

  #write(at: Field, call: Call | undefined): void {
    this.memory[at] = call ? call.index + 1 : 0;
    if (!call) return;
    this.memory[at + 1] = call.seat;
    this.memory[at + 2] = call.turn;
  }
}
