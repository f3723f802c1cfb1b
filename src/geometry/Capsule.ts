/** All points within `radius` of a spine that runs `half` each way from the centre, along up. */
export class Capsule {
  x = 0;
  y = 0;
  upX = 0;
  upY = -1;
  half = 0;
  radius = 0;
}
