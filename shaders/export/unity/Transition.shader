// {{title}}: made with Wipeline.
{{#credits}}
// {{.}}
{{/credits}}
Shader "Wipeline/{{class}}"
{
    Properties
    {
        // A RawImage insists on this one.
        [HideInInspector] _MainTex ("Unused", 2D) = "white" {}
        [NoScaleOffset] FromSide ("From", 2D) = "black" {}
        [NoScaleOffset] ToSide ("To", 2D) = "white" {}
        _Progress ("Progress", Range(0, 1)) = 0
        _Resolution ("Resolution", Vector) = ({{width}}, {{height}}, 0, 0)
        {{#controls}}
        _{{name}} ("{{name}}", Vector) = ({{padded}})
        {{/controls}}
        {{#pictures}}
        [NoScaleOffset] {{name}} ("{{name}}", 2D) = "black" {}
        {{/pictures}}
    }
    SubShader
    {
        Tags { "Queue" = "Overlay" "PreviewType" = "Plane" }
        Cull Off ZWrite Off ZTest Always Blend Off
        Pass
        {
CGPROGRAM
#pragma target 3.5
#pragma vertex wl_vertex
#pragma fragment wl_fragment
#include "UnityCG.cginc"

float _Progress;
float4 _Resolution;
{{#controls}}
float4 _{{name}};
{{/controls}}

{{hlsl}}

struct wl_Varyings
{
    float4 position : SV_POSITION;
    float2 uv : TEXCOORD0;
};

wl_Varyings wl_vertex(float4 position : POSITION, float2 uv : TEXCOORD0)
{
    wl_Varyings varyings;
    varyings.position = UnityObjectToClipPos(position.xyz);
    varyings.uv = uv;
    return varyings;
}

float4 wl_fragment(wl_Varyings varyings) : SV_Target
{
#ifdef UNITY_COLORSPACE_GAMMA
    wl_inLinearProject = false;
#else
    wl_inLinearProject = true;
#endif
    wl_place = varyings.uv;
    wl_size = _Resolution.xy;
    progress = _Progress;
    {{#controls}}
    {{name}} = _{{name}}.{{swizzle}};
    {{/controls}}
    frag_main();
    return wl_result;
}
ENDCG
        }
    }
}
