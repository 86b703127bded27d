uniform float ratio;
uniform int marker;
uniform float opacity;
uniform vec4 rim;
varying vec3 colour;
varying float radius;

// CSS pixels from the marker's edge; negative inside it.
float outside(vec2 at) {
  if (marker == 0) return length(at) - radius;
  if (marker == 1) return abs(length(at) - radius + 0.7) - 0.7;
  vec2 arm = abs(vec2(at.x + at.y, at.x - at.y)) * 0.7071;
  return max(min(arm.x, arm.y) - 0.85, max(arm.x, arm.y) - radius);
}

void main() {
  float edge = outside((gl_PointCoord - 0.5) * (2.0 * radius + 4.0));
  float body = clamp(0.5 - edge * ratio, 0.0, 1.0);
  // Small dots have no rim: in a crowd the rims would hide everything.
  float around = clamp(0.5 - (edge - 0.9) * ratio, 0.0, 1.0) * smoothstep(1.2, 2.8, radius);
  float behind = around * rim.a * (1.0 - body);
  float cover = body + behind;
  if (cover == 0.0) discard;
  gl_FragColor = vec4((colour * body + rim.rgb * behind) / cover, cover * opacity);
}
