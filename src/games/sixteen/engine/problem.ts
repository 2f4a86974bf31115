import type { Result, SharedProblem } from '../../../engine/result.js';

type Axis = 'row' | 'column';

export type SixteenProblem =
  | { code: 'unknownRotation'; text: string }
  | { code: 'badCount'; text: string; max: number }
  | { code: 'noSuchLine'; axis: Axis; number: number; count: number }
  | { code: 'badSide'; axis: Axis; value: string; min: number; max: number }
  | { code: 'notBlind' }
  | { code: 'notABoard' }
  | { code: 'wrongTileCount'; found: number; count: number; missing: number | undefined }
  | { code: 'notATile'; value: string; count: number }
  | { code: 'repeatedTile'; tile: number; missing: number }
  | { code: 'unsolvable' }
  | { code: 'notAnId'; text: string }
  | { code: 'otherPuzzle'; source: 'save' | 'link'; name: string }
  | { code: 'notASave' }
  | { code: 'saveCutShort' }
  | { code: 'saveVersion'; value: string }
  | { code: 'damagedSave'; line: number }
  | { code: 'missingSaveRecord'; key: string }
  | { code: 'badSaveRecord'; key: string; value: string }
  | { code: 'saveTooLong'; max: number };

export type SixteenFault = SharedProblem | SixteenProblem;

export type SixteenResult<Value> = Result<Value, SixteenFault>;
