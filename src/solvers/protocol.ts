import type { SolverName } from './registry.js';

export interface JobRequest {
  readonly id: number;
  readonly solver: SolverName;
  readonly job: string;
  readonly input: unknown;
  /** Shared memory, since a busy worker reads no messages. Its one cell turns 1 to cancel. */
  readonly cancelled: Int32Array;
}

export interface JobReply {
  readonly id: number;
  readonly kind: 'progress' | 'answer';
  readonly value: unknown;
}
