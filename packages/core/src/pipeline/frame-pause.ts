/**
 * What an observer of ours returns for a frame when the stream's next ones would tell it nothing. If it is the only
 * observer, they are not built while the pause lasts. An `end` frame always is.
 */
export interface FramePause {
  pausesFrames: boolean;
}
